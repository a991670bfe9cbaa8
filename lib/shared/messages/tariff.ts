import { msg } from '@/lib/shared/i18n'

export const tariffFields = {
  edition: msg('Edition', '版本'),
  code: msg('HS code', '商品编码'),
  name: msg('Description', '商品名称'),
  subheading: msg('Sub-heading', '上级子目'),
  mfnRate: msg('MFN rate', '最惠国税率'),
  generalRate: msg('General rate', '普通税率'),
  provisionalRate: msg('Provisional rate', '暂定税率'),
  vatRate: msg('VAT rate', '增值税率'),
  consumptionTaxRate: msg('Consumption tax rate', '消费税率'),
  exportRebateRate: msg('Export rebate rate', '出口退税率'),
  supervision: msg('Supervision conditions', '监管条件'),
  unit: msg('Legal unit', '法定单位'),
  declarationElements: msg('Declaration elements', '申报要素'),
}

export const tariffText = {
  kind: msg('Tariff', '税则'),
  toolTitle: msg('Look up an HS code', 'HS 编码查询'),
  toolDescription: msg(
    "Finds lines of the company's tariff by HS code, or by goods in Chinese or English, with their parent headings and any duty rates, supervision conditions and declaration elements. Costs 1 skill point.",
    '按 HS 编码或中英文商品名称查询企业税则，返回税目、上级品目，以及已有的税率、监管条件和申报要素。每次消耗 1 技能点。',
  ),
  queryParameter: msg(
    'A code or its first digits in any punctuation, such as 8471.30, or the goods, such as laptop',
    '编码或其前几位（标点不限，如 8471.30），或商品名称（如 笔记本电脑）',
  ),
  limitParameter: msg('How many lines to return', '最多返回的条数'),

  noTariff: msg(
    'No tariff is loaded. In the console, open Tariff and download the HS 2022 list or import your own: {url}',
    '尚未导入税则。请在控制台「HS 税则」下载 HS 2022 目录或导入企业税则：{url}',
  ),
  sample: msg('Sample data, not a real tariff.', '示例数据，并非真实税则。'),
  nothingFound: msg(
    'Nothing in the loaded tariff matches "{query}". Try the material and use of the goods, or the first digits of a code.',
    '已导入的税则中未找到「{query}」。请改用商品的材质、用途或编码前几位查询。',
  ),
  zeroRestored: msg('{code} is this code with its leading zero restored.', '{code} 是补回前导零后的编码。'),
  lessDetailed: msg(
    '{code} is not in the loaded tariff, which goes only as far as {nearest}.',
    '已导入的税则中没有 {code}，仅细分到 {nearest}。',
  ),
  siblings: msg(
    '{code} is not in the loaded tariff; it may have been withdrawn. These are its nearest siblings.',
    '已导入的税则中没有 {code}，可能已废止。以下是与其相邻的编码。',
  ),
  modelAlias: msg(
    '"{term}" was matched through a model-labelled alias. Check the classification before declaring.',
    '「{term}」通过模型标注的别名匹配，申报前请核实归类。',
  ),
  companyAlias: msg('"{term}" was matched through the company\'\'s own alias.', '「{term}」通过企业自定义别名匹配。'),
  aliasOutside: msg(
    'The alias "{term}" points to {codes}, which the loaded tariff does not have.',
    '别名「{term}」指向 {codes}，但已导入的税则中没有这些编码。',
  ),
  partial: msg(
    'No line has every word of the query; these are the nearest.',
    '没有完全匹配的税目，以下为最接近的结果。',
  ),
  more: msg('Showing {shown} of {total, number} lines.', '共 {total, number} 条，已显示 {shown} 条。'),
  path: msg('Under: {path}', '上级：{path}'),
  source: msg('Source: {edition}, last changed {date}', '来源：{edition}，更新于 {date}'),
  sampleEdition: msg('sample data', '示例数据'),

  badCode: msg(
    '"{code}" is not an HS code of 2, 4, 6, 8, 10 or 13 digits',
    '「{code}」不是 2、4、6、8、10 或 13 位的商品编码',
  ),
  codeLostDigits: msg(
    'The code "{code}" lost digits when it was saved as a number. Format the column as text and save the file again',
    '编码「{code}」被当作数字保存，已丢失位数。请将该列设为文本格式后重新保存',
  ),
  ambiguousRate: msg(
    '{value} could be {value}% or {scaled}%. Add a percent sign to the cell, or (%) to the header',
    '{value} 可能是 {value}% 或 {scaled}%。请在单元格中加上百分号，或在表头注明 (%)',
  ),
  reservedEdition: msg('The edition name "sample" is kept for sample data', '版本名「sample」保留给示例数据'),
  emptyAlias: msg('An alias needs at least one word', '别名至少要包含一个词'),
  downloadFailed: msg(
    'The HS 2022 download answered with HTTP {status}. Try again, or import the file yourself',
    '下载 HS 2022 目录时收到 HTTP {status}，请重试或自行导入该文件',
  ),
}
