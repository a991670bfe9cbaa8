import { msg } from '@/lib/shared/i18n'

export const fileMessages = {
  tooLarge: msg('The file is larger than {megabytes} MB.', '文件超过 {megabytes} MB。'),
  gone: msg('The file is no longer stored. Upload it again.', '文件已不存在，请重新上传。'),
  tooManyRows: msg(
    'The file has more than {limit, number} rows. Split it into several files.',
    '文件超过 {limit, number} 行，请拆分后导入。',
  ),
  tooManyColumns: msg('Row {row} has more than {limit} columns.', '第 {row} 行超过 {limit} 列。'),
  tooManyCells: msg(
    'The file has more than {limit, number} cells. Remove unused columns or split it.',
    '文件超过 {limit, number} 个单元格，请删除多余的列或拆分文件。',
  ),
  unzipsTooLarge: msg('The workbook is larger than {megabytes} MB once unzipped.', '工作簿解压后超过 {megabytes} MB。'),
  oldWorkbook: msg(
    'This is an old .xls, .et or password-protected workbook. Save it as .xlsx without a password, or as CSV.',
    '这是旧版 .xls、.et 或带密码的工作簿，请另存为不带密码的 .xlsx 或 CSV。',
  ),
  notATable: msg(
    'This is not a table. Use a CSV, TSV, XLSX or JSON Lines file.',
    '这不是表格文件，请使用 CSV、TSV、XLSX 或 JSON Lines。',
  ),
  damagedWorkbook: msg(
    'The workbook is damaged or incomplete. Open it and save it again as .xlsx.',
    '工作簿已损坏或不完整，请打开后重新另存为 .xlsx。',
  ),
  unknownEncoding: msg(
    '“{encoding}” is not a known encoding. Examples: utf-8, gb18030, big5, utf-16le.',
    '无法识别编码「{encoding}」。示例：utf-8、gb18030、big5、utf-16le。',
  ),
  garbled: msg(
    'Read as {encoding}, row {row} may be garbled: “{value}”. Name the file’s encoding, such as gb18030, big5 or windows-1252, or save it as XLSX or UTF-8.',
    '按 {encoding} 读取时第 {row} 行可能是乱码：「{value}」。请指定文件编码（简体常用 GB18030，繁体常用 Big5，西文常用 Windows-1252），或另存为 XLSX 或 UTF-8。',
  ),
  badJson: msg('The file is not valid JSON: {cause}', '文件不是有效的 JSON：{cause}'),
  noHeader: msg(
    'No header row was recognised. Found: {found}. Needed: {needed}. Accepted: {accepted}. Rename a column or map it (on the command line, --map HEADER=FIELD). If the text looks garbled, name the file’s encoding.',
    '未识别到表头。文件中是：{found}。必须有：{needed}。可用的表头：{accepted}。请修改表头，或指定列的对应关系（命令行：--map 表头=字段）。如果文字是乱码，请指定文件编码。',
  ),
  repeatedColumn: msg(
    'The columns “{first}” and “{second}” both mean {field}. Remove or rename one, or map the columns yourself.',
    '「{first}」和「{second}」两列都表示{field}，请删除或改名其中一列，或手动指定列的对应关系。',
  ),
}

export const rowMessages = {
  unclosedQuote: msg(
    'A cell opens with a quotation mark that is not closed properly. Double each quotation mark inside a quoted cell.',
    '有单元格以引号开头但没有正确结束。加引号的单元格内，每个引号都要写两遍。',
  ),
  beyondHeader: msg(
    'The row has {cells} cells and the header has {columns}. Put a cell that contains the separator in quotation marks.',
    '这一行有 {cells} 个单元格，表头只有 {columns} 列。含分隔符的单元格需要加引号。',
  ),
  badJsonLine: msg('The line is not a JSON object.', '这一行不是 JSON 对象。'),
}

export const cellMessages = {
  garbled: msg(
    '“{value}” has characters that are unreadable in the chosen encoding.',
    '「{value}」含有按所选编码无法读取的字符。',
  ),
  sheetError: msg('The cell holds the spreadsheet error {value}.', '单元格是表格错误值 {value}。'),
  noFormulaResult: msg(
    'The cell holds a formula without a saved result. Open the workbook and save it again.',
    '单元格是没有保存计算结果的公式，请打开工作簿重新保存。',
  ),
  tooLong: msg(
    'It has {length, number} characters; the limit is {limit, number}.',
    '共 {length, number} 个字符，上限是 {limit, number}。',
  ),
  tooManyItems: msg('It has {length, number} items; the limit is {limit}.', '共 {length, number} 项，上限是 {limit}。'),
  lostDigits: msg(
    '“{value}” has lost digits in a spreadsheet. Format the column as text and enter it again.',
    '「{value}」在表格软件中丢失了数位，请将该列设为文本格式后重新填写。',
  ),
  notANumber: msg('“{value}” is not a number.', '「{value}」不是数字。'),
  notWhole: msg('“{value}” is not a whole number.', '「{value}」不是整数。'),
  ambiguousNumber: msg(
    '“{value}” could be {whole} or {fraction}. Write it one of those ways, or name the decimal mark.',
    '「{value}」可能是 {whole}，也可能是 {fraction}。请改成其中一种写法，或指定小数点符号。',
  ),
  tooSmall: msg('{value} is below the minimum, {limit}.', '{value} 小于最小值 {limit}。'),
  tooBig: msg('{value} is above the maximum, {limit}.', '{value} 大于最大值 {limit}。'),
  notADate: msg(
    '“{value}” is not a date. Write it like 2026-01-31.',
    '「{value}」不是日期，请写成 2026-01-31 的形式。',
  ),
  ambiguousDate: msg(
    '“{value}” could be {dayFirst} or {monthFirst}. Write it one of those ways, or name the date order.',
    '「{value}」可能是 {dayFirst}，也可能是 {monthFirst}。请改成其中一种写法，或指定日期顺序。',
  ),
  notAChoice: msg('“{value}” is not one of: {choices}.', '「{value}」不是可选值：{choices}。'),
}
