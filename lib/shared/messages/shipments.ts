import { msg } from '@/lib/shared/i18n'

export const shipmentFields = {
  masterBill: msg('Master bill', '主单号'),
  houseBill: msg('House bill', '分单号'),
  container: msg('Container', '箱号'),
  direction: msg('Direction', '进出口'),
  customerCode: msg('Customer code', '客户代码'),
  vessel: msg('Vessel', '船名'),
  voyage: msg('Voyage', '航次'),
  loadPort: msg('Port of loading', '装货港'),
  dischargePort: msg('Port of discharge', '卸货港'),
  pieces: msg('Pieces', '件数'),
  grossWeight: msg('Gross weight (kg)', '毛重(kg)'),
  volume: msg('Volume (m³)', '体积(m³)'),
  containerType: msg('Container type', '箱型'),
  seal: msg('Seal', '封号'),
  status: msg('Status', '状态'),
  statusAt: msg('Status time', '状态时间'),
  rejection: msg('Rejection reason', '退单原因'),
  declaredAt: msg('Pre-declared at', '预配时间'),
  declaredRejection: msg('Pre-declaration rejection', '预配退单原因'),
  arrivedAt: msg('Arrived at', '运抵时间'),
  arrivedRejection: msg('Arrival rejection', '运抵退单原因'),
  releasedAt: msg('Released at', '放行时间'),
  releasedRejection: msg('Release rejection', '放行退单原因'),
  loadedAt: msg('Loaded at', '装载时间'),
  loadedRejection: msg('Loading rejection', '装载退单原因'),
  talliedAt: msg('Tallied at', '理货时间'),
  talliedRejection: msg('Tally rejection', '理货退单原因'),
  jobNo: msg('Job number', '工作号'),
  businessType: msg('Business type', '业务类型'),
  referenceNo: msg('Reference number', '参考号'),
  url: msg('Link', '链接'),
  externalId: msg('ID in your system', '业务系统 ID'),
  name: msg('File name', '文件名'),
  type: msg('Document type', '单证类型'),
  content: msg('Content (base64)', '文件内容 (base64)'),
}

export const stageNames = {
  declared: msg('Pre-declared', '预配'),
  arrived: msg('Arrived', '运抵'),
  released: msg('Released', '放行'),
  loaded: msg('Loaded', '装载'),
  tallied: msg('Tallied', '理货'),
}

export const directionNames = { export: msg('Export', '出口'), import: msg('Import', '进口') }

export const shipmentText = {
  badNumber: msg('The number is not in a valid format', '单号格式不正确'),
  sample: msg('Sample data, not a real shipment.', '示例数据，并非真实业务。'),
  imported: msg('Source: imported records, last changed {time}', '来源：导入的记录，更新于 {time}'),
  live: msg("Source: the company's own system, asked at {time}", '来源：企业业务系统，查询于 {time}'),
  unfindable: msg(
    '"{number}" is not a number of up to 64 letters, digits and _ . / # + ( ) & :',
    '「{number}」不是有效单号：最多 64 位字母、数字或 _ . / # + ( ) & :',
  ),
  severalNumbers: msg(
    'The cell holds several numbers. Give each a row of its own',
    '单元格中有多个号码，请每个号码单独一行',
  ),
  notKilograms: msg(
    'The header gives weights in "{unit}". Convert them to kg',
    '表头的重量单位是「{unit}」，请换算为千克',
  ),
  badLink: msg('A link must start with http:// or https://', '链接须以 http:// 或 https:// 开头'),
  conflict: msg(
    'An earlier row for the same bill and container gives another value for “{field}”',
    '同一提单和箱号在前面的行中已有不同的「{field}」',
  ),
}

export const manifestText = {
  kind: msg('Manifests', '舱单'),
  toolTitle: msg('Look up a manifest', '舱单查询'),
  toolDescription: msg(
    "Finds manifests in the company's data by bill or container number, with vessel, ports, containers, seals and timed statuses, rejections included. Costs 5 skill points.",
    '按提单号或箱号查询企业数据中的舱单，返回船名航次、港口、箱号封号，以及预配、运抵、放行、装载、理货的状态时间与退单原因。每次消耗 5 技能点。',
  ),
  billParameter: msg(
    'Master or house bill number. Give this, container_no or both',
    '主单号或分单号；与 container_no 至少填一个',
  ),
  containerParameter: msg('Container number, such as CSQU3054383', '箱号，如 CSQU3054383'),
  directionParameter: msg('Only exports or only imports', '仅查出口（export）或进口（import）'),
  numberNeeded: msg('give bill_no or container_no', '须提供 bill_no 或 container_no'),
  notConfigured: msg(
    'There is no manifest data. In the console, open Manifests and import a file or set up a connector: {url}',
    '尚无舱单数据。请在控制台「舱单」导入文件或配置接口：{url}',
  ),
  lookupFailed: msg('The manifest lookup failed. Try again later', '舱单查询失败，请稍后重试'),
  notInData: msg(
    '{number} is not in our data. That says nothing of its status at customs.',
    '我们的数据中没有 {number}，这不代表其在海关的状态。',
  ),
  badCheckDigit: msg(
    'The check digit of {container} should be {digit} (ISO 6346): the number may be mistyped.',
    '箱号 {container} 的校验位应为 {digit}（ISO 6346），可能输入有误。',
  ),
  oddContainer: msg(
    '{container} is not four letters and seven digits, as container numbers are.',
    '{container} 不是 4 位字母加 7 位数字的标准箱号。',
  ),
  more: msg(
    '{count, number} more lines were not returned. Narrow the search with both numbers.',
    '还有 {count, number} 条未返回，请同时提供提单号和箱号以缩小范围。',
  ),
  rejected: msg('rejected: {reason}', '退单：{reason}'),
  noStatus: msg('No status in our data', '暂无状态记录'),
}

export const orderText = {
  kind: msg('Orders', '订单'),
  toolTitle: msg('Look up an order', '立刻云单号查询'),
  toolDescription: msg(
    "Finds up to ten orders by job, master, house or reference number, among those of the room's customer. Get room ids from list_notify_rooms. Free.",
    '按工作号、主单号、分单号或参考号查询该客户群所属客户的订单，最多返回 10 票。room_id 可通过 list_notify_rooms 获取。免费。',
  ),
  numberParameter: msg('Job, master bill, house bill or reference number', '工作号、主单号、分单号或参考号'),
  roomParameter: msg(
    'The room that is asking, which decides whose orders it sees',
    '发起查询的群，决定可查看哪个客户的订单',
  ),
  noRoom: msg('The room does not exist or is unavailable', '群不存在或不可用'),
  notConfigured: msg(
    'The order service is not configured. In the console, open Orders and import a file or set up a connector: {url}',
    '尚未配置立刻云服务。请在控制台「订单与单证」导入订单或配置接口：{url}',
  ),
  busy: msg('Order lookups are busy. Try again later', '立刻云查询繁忙，请稍后重试'),
  lookupFailed: msg('The order lookup failed. Try again later', '立刻云查询失败，请稍后重试'),
  notFound: msg('No order was found for {number}', '未查到单号 {number}'),
  more: msg('{count} more orders were not returned. Sign in to see them', '还有 {count} 票未返回，请登录系统查看'),
}

export const documentText = {
  toolTitle: msg("Get an order's documents", '立刻云单证获取'),
  toolDescription: msg(
    "Gives download links, valid for 7 days, to up to five documents of one type for an order of the room's customer. Free.",
    '按单号、单证类型和客户群获取单证文件的下载链接，每次最多 5 份，链接 7 天内有效。免费。',
  ),
  typeParameter: msg(
    "One of the company's document types, such as Bill of lading",
    '企业单证类型清单中的一项，如 提单',
  ),
  noTypes: msg(
    'The company has no list of document types. Add one in the console under Orders: {url}',
    '企业未配置单证类型清单。请在控制台「订单与单证」中添加：{url}',
  ),
  unknownType: msg(
    'The document type is not in the list. Available types: {types}',
    '单证类型不在清单中，可用类型：{types}',
  ),
  notFound: msg('No {type} was found for {number}', '未查到单号 {number} 的{type}'),
  temporary: msg('{file} (temporary link, which may expire)', '{file}（临时链接，可能过期）'),
  oversize: msg('{name}: the file is too large. Sign in to see it', '{name}：文件过大，请登录系统查看'),
  unavailable: msg('{count, plural, one {# file} other {# files}} could not be fetched', '{count} 份文件无法获取'),
  more: msg('{count} more files were not returned. Sign in to see them', '还有 {count} 份未返回，请登录系统查看'),
  late: msg('The other {count} were not fetched in time. Try again', '其余 {count} 份未在时限内取到，请重试'),
  allLate: msg('No file was fetched in time. Try again', '未在时限内取到任何文件，请重试'),
  moreOrders: msg(
    'The number is on {count} more orders, whose documents were not searched. Use the job number',
    '该单号还对应 {count} 票，其单证未检索，请改用工作号查询',
  ),
  linksLast: msg('Links work for 7 days.', '链接 7 天内有效。'),
  deadLink: msg('This link is not valid or has expired', '链接无效或已过期'),
  emptyFile: msg('The file is empty', '文件为空'),
  sampleTypes: msg('Bill of lading,Invoice,Packing list,Customs declaration', '提单,发票,装箱单,报关单'),
}

export const connectorText = {
  dotSegment: msg('A value of only dots cannot go into an address', '仅由点组成的值不能用于地址'),
  badAddress: msg(
    'Give an http or https address with no user name, and put placeholders only after the host',
    '请填写 http 或 https 地址，不要包含用户名，占位符只能出现在主机名之后',
  ),
  unknownPlaceholder: msg('Unknown placeholder {name}. Use: {names}', '未知的占位符 {name}，可用：{names}'),
  noPlaceholder: msg('The address or body must use one of: {names}', '地址或请求体须至少使用一个占位符：{names}'),
  badBody: msg('The request body is not valid JSON', '请求体不是有效的 JSON'),
  badHeader: msg('use Latin letters, digits and punctuation only', '只能使用英文字母、数字和标点'),
  unmapped: msg('Map the field {fields}', '请映射字段 {fields}'),
  status: msg('The system answered with HTTP {status}', '业务系统返回 HTTP {status}'),
  notJson: msg('The reply is not JSON', '返回内容不是 JSON'),
  refused: msg(
    'The reply has "{found}" at {path}, where success is "{wanted}"',
    '返回内容中 {path} 为「{found}」，而成功应为「{wanted}」',
  ),
  noList: msg('The reply has no record or list of records at "{path}"', '返回内容的「{path}」处没有记录或记录列表'),
  tooManyRows: msg('The reply has more than {limit, number} records', '返回的记录超过 {limit, number} 条'),
  missingField: msg('A record has nothing at "{path}" for {field}', '有记录在「{path}」处没有「{field}」的值'),
  badField: msg('{field}: {cause}', '{field}：{cause}'),
}
