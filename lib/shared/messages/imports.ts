import { msg } from '@/lib/shared/i18n'

export const importMessages = {
  unknownKind: msg(
    'There is no kind of data called “{kind}”. Kinds: {kinds}.',
    '没有名为「{kind}」的数据类型。可用：{kinds}。',
  ),
  unknownOption: msg(
    '“{name}” cannot be set for this kind. Options: {options}.',
    '此类数据不能设置「{name}」。可设置：{options}。',
  ),
  unknownField: msg(
    '“{name}” is not a field of this kind. Fields: {fields}.',
    '此类数据没有「{name}」字段。可用字段：{fields}。',
  ),
  busy: msg(
    'Another import of this kind is still running. Try again when it has finished.',
    '同类数据的另一次导入尚未结束，请稍后重试。',
  ),
  refused: msg(
    'Nothing was imported, because {count, plural, one {# row was} other {# rows were}} refused. Correct them, or choose to skip them.\n{rows}',
    '有 {count, number} 行被拒绝，未导入任何数据。请修正这些行，或选择跳过。\n{rows}',
  ),
  andMore: msg('… and {count, number} more.', '……另有 {count, number} 行。'),
  notSaved: msg(
    '{count, plural, one {# row} other {# rows}} could not be saved, though the rest were. Import the file again to see why.',
    '有 {count, number} 行未能保存，其余已导入。请再次导入该文件以查看原因。',
  ),
  blank: msg('It must not be blank.', '不能为空。'),
  missingColumn: msg(
    'A new row needs this column, which the file lacks. If it has another header there, map the columns.',
    '新增的行必须有此列，但文件中没有。如果只是表头不同，请指定列的对应关系。',
  ),
  repeatedKey: msg('{place} has the same {key} with other values.', '与{place}的{key}相同，但其他内容不同。'),
  keyTaken: msg('Another stored row already has this {key}.', '已有另一条记录使用相同的{key}。'),
  row: msg('Row {row}', '第 {row} 行'),
  rowOfSheet: msg('Row {row} of “{sheet}”', '「{sheet}」第 {row} 行'),
  refusal: msg('{place}: {cause}', '{place}：{cause}'),
  cellRefusal: msg('{place}, {column}: {cause}', '{place}，{column}：{cause}'),
  otherColumns: msg('Other columns', '其他列'),
  reportPlace: msg('Refused row', '被拒绝的行'),
  reportCause: msg('Cause of refusal', '拒绝原因'),
}
