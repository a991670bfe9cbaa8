import { msg } from '@/lib/shared/i18n'

export const shipmentsConsole = {
  sample: msg(
    'These records are samples. They are ignored as soon as you import your own or turn on a connector.',
    '以下记录均为示例，导入真实数据或启用接口后将不再使用。',
  ),
  records: msg('Records', '记录'),
  search: msg('Number or customer code', '单号、箱号或客户代码'),
  noneHint: msg(
    'Import a file, or set up a connector to ask your own system on each lookup.',
    '请导入文件，或配置接口，在每次查询时访问企业自己的业务系统。',
  ),

  manifests: msg('Manifests', '舱单'),
  manifestsIntro: msg(
    'Bills, containers and their customs statuses. AI clients look them up with query_manifest.',
    '提单、箱号及其海关状态。AI 客户端通过 query_manifest 查询。',
  ),
  noManifests: msg('No manifests yet', '还没有舱单'),
  vesselVoyage: msg('Vessel and voyage', '船名航次'),
  timeline: msg('Statuses', '状态'),
  notYet: msg('Not in our data', '暂无记录'),
  rejected: msg('{status}: rejected', '{status}退单'),
  deleteManifest: msg('Delete this line', '删除该记录'),
  manifestLoses: msg(
    'This container’s line of the bill is lost, with its statuses.',
    '该提单下此箱的记录及其状态将被删除。',
  ),

  orders: msg('Orders', '订单与单证'),
  ordersIntro: msg(
    'Orders and their documents, which AI clients look up for a room. A room sees only its own customer’s.',
    '订单及其单证，供 AI 客户端按客户群查询。每个群只能查到所属客户的订单。',
  ),
  noOrders: msg('No orders yet', '还没有订单'),
  noCustomer: msg('None: internal rooms only', '无（仅内部群可查）'),
  deleteOrder: msg('Delete this order', '删除该订单'),
  orderLoses: msg(
    'The order and its {count, plural, one {# document} other {# documents}} are lost, and links to them stop working.',
    '该订单及其 {count} 份单证将被删除，相关链接随即失效。',
  ),
  documents: msg('Documents', '单证'),
  noDocuments: msg('No documents are uploaded.', '尚未上传单证。'),
  upload: msg('Upload', '上传'),
  size: msg('Size', '大小'),
  uploadTitle: msg('Upload documents', '上传单证'),
  files: msg('Files', '文件'),
  filesHint: msg('Up to 50 MB each.', '每份不超过 50 MB。'),
  chooseFile: msg('Choose a file', '请选择文件'),
  tooLarge: msg('{name} is larger than 50 MB', '{name} 超过 50 MB'),
  deleteDocument: msg('Delete {name}', '删除 {name}'),
  documentLoses: msg('The file is lost, and links to it stop working.', '文件将被删除，相关链接随即失效。'),
  typesFirst: msg('List your document types first', '请先配置单证类型清单'),

  settings: msg('Settings', '设置'),
  documentTypes: msg('Document types', '单证类型清单'),
  documentTypesHint: msg(
    'One a line. Callers can ask only for these; uploads of a type that you remove are kept, but not given out.',
    '每行一个。调用方只能获取清单中的类型；移除某类型后，已上传的文件仍保留，但不再提供。',
  ),
  lookups: msg('Lookups', '查询'),
  lookupLimit: msg('Lookups a minute', '每分钟查询上限'),
  lookupLimitHint: msg(
    'For the whole company, both tools together. Left empty, it is {limit} while a connector is on, and unlimited otherwise.',
    '全企业两个工具合计。留空时，启用接口后为 {limit} 次，否则不限。',
  ),
}

export const connectorConsole = {
  manifests: msg('Connector', '接口'),
  orders: msg('Orders connector', '订单接口'),
  documents: msg('Documents connector', '单证接口'),
  enabled: msg('Ask this system on each lookup', '每次查询时访问该系统'),
  none: msg(
    'There is no connector yet. Fill this in, test it and save it to ask your own system on each lookup.',
    '还没有配置接口。填写并保存后，每次查询都会访问企业自己的业务系统。',
  ),
  request: msg('Request', '请求'),
  url: msg('Address', '地址'),
  placeholders: msg('The address and body may use: {names}', '地址和请求体可使用：{names}'),
  body: msg('JSON body', 'JSON 请求体'),
  bodyHint: msg('With a body the request is a POST, otherwise a GET.', '填写后以 POST 发送，否则使用 GET。'),
  secretHeader: msg('Credential header', '凭据请求头'),
  secret: msg('Credential', '凭据'),
  secretHint: msg('The whole value, such as Bearer abc123.', '填写完整的值，如 Bearer abc123。'),
  secretKept: msg(
    'One is stored. Leave this empty to keep it; it is cleared if the host changes.',
    '已保存凭据，留空则保持不变；更换主机后会被清除。',
  ),
  reply: msg('Reply', '返回内容'),
  listPath: msg('Path of the records', '记录所在路径'),
  listPathHint: msg(
    'Such as data.items. Empty if they are the whole reply.',
    '如 data.items；整个返回内容即记录时留空。',
  ),
  successPath: msg('Path of the success flag', '成功标志路径'),
  successValue: msg('Its value on success', '成功时的值'),
  successHint: msg('For systems that report errors with HTTP 200.', '适用于以 HTTP 200 返回错误的系统。'),
  fields: msg('Fields', '字段映射'),
  fieldsHint: msg(
    'The path of each field inside a record. Write [] for a list, as in boxes[].no.',
    '各字段在一条记录中的路径。列表用 [] 表示，如 boxes[].no。',
  ),
  stageFields: msg('A separate field for each status', '按环节分别映射状态'),
  test: msg('Test', '测试'),
  testHint: msg('Tries the settings above without saving them.', '使用上方设置发起一次查询，不会保存。'),
  number: msg('Number to look up', '用于测试的单号'),
  orderId: msg('Job number or order id', '工作号或订单 ID'),
  matched: msg(
    'Records in the reply: {records}. Answering this lookup: {rows}.',
    '返回 {records} 条记录，其中 {rows} 条符合本次查询。',
  ),
  noSuchNumber: msg(
    'The system answered 404 or nothing, which counts as not found. If the number exists, check the address.',
    '业务系统返回 404 或空内容，按未查到处理。如该单号确实存在，请检查地址。',
  ),
  remove: msg('Remove connector', '移除接口'),
  removeLoses: msg('Its address, credential and field mapping are lost.', '其地址、凭据和字段映射将被删除。'),
}
