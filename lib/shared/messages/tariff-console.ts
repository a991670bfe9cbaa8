import { msg } from '@/lib/shared/i18n'

export const tariffConsole = {
  title: msg('Tariff', 'HS 税则'),
  intro: msg(
    'HS codes with their duty rates and declaration rules. AI clients look them up with query_hs_code.',
    '商品编码及其税率、申报要求。AI 客户端通过 query_hs_code 查询。',
  ),
  browse: msg('Browse', '浏览'),
  aliases: msg('Aliases', '别名'),
  editions: msg('Editions', '版本'),
  search: msg('Code or goods', '编码或商品名称'),
  download: msg('Download HS 2022', '下载 HS 2022'),
  downloaded: msg('The HS 2022 list is loaded', '已载入 HS 2022 目录'),
  none: msg('No tariff is loaded', '尚未导入税则'),
  noneHint: msg(
    'Download the public six-digit HS 2022 list, import your own tariff with its rates, or both.',
    '可下载公开的 HS 2022 六位目录，也可导入带税率的企业税则，或两者同时使用。',
  ),
  sample: msg(
    'These lines and rates are samples. They are ignored as soon as you load a tariff.',
    '以下税目和税率均为示例，导入税则后将不再使用。',
  ),
  top: msg('Whole tariff', '全部税则'),
  trail: msg('Position in the tariff', '在税则中的位置'),
  international: msg('International text', '国际文本'),
  parents: msg('Under', '上级'),

  deleteLine: msg('Delete {code}?', '删除 {code}？'),
  lineLoses: msg('This line of “{edition}” is lost, with its rates.', '「{edition}」中的该税目及其税率将被删除。'),
  aliasesHint: msg(
    'The official text lacks everyday words, so aliases lead from them to codes. The built-in ones are model-labelled: they are not classification rulings.',
    '税则原文没有日常叫法，别名将这些词对应到编码。内置别名由模型标注，不能作为归类依据。',
  ),
  term: msg('Alias', '别名'),
  codes: msg('Codes', '编码'),
  codesHint: msg('Separate several with commas, the likeliest first.', '多个编码用逗号分隔，最可能的放在最前。'),
  origin: msg('From', '来源'),
  model: msg('Model-labelled', '模型标注'),
  company: msg('Your company', '企业自定义'),
  off: msg('Switched off', '已停用'),
  addAlias: msg('Add alias', '添加别名'),
  editAlias: msg('Edit {term}', '编辑 {term}'),
  switchOff: msg('Switch off {term}', '停用 {term}'),
  restore: msg('Restore the built-in {term}', '恢复内置别名 {term}'),
  deleteAlias: msg('Delete {term}', '删除 {term}'),
  aliasLoses: msg('The codes that you gave this alias are lost.', '为该别名设置的编码将丢失。'),

  editionsHint: msg(
    'Lookups use one national edition and one six-digit list: the newest of each, until you choose one.',
    '查询同时使用一个本国税则和一个六位目录；未指定时各取最新的版本。',
  ),
  lines: msg('Lines', '税目数'),
  level: msg('Kind', '类型'),
  national: msg('National', '本国税则'),
  sixDigits: msg('Six-digit list', '六位目录'),
  inUse: msg('In use', '使用中'),
  use: msg('Use this edition', '使用此版本'),
  deleteEdition: msg('Delete {edition}', '删除 {edition}'),
  editionLoses: msg(
    'Its {lines, number} lines are lost. Export the tariff first if you may need them.',
    '其中的 {lines, number} 条税目将被删除。如仍需要，请先导出。',
  ),
}
