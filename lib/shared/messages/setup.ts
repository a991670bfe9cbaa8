import { msg } from '@/lib/shared/i18n'

export const setupMessages = {
  title: msg('Set up Gatehouse', '初始化 Gatehouse'),
  intro: msg(
    'Make your company and its admin. You will leave with a working key.',
    '创建企业与管理员账号，完成后即可获得可用的 Key。',
  ),
  company: msg('Company', '企业'),
  companyName: msg('Company name', '企业名称'),
  codeHint: msg('Part of the MCP address, and asked for at sign-in.', '用于服务地址和登录。'),
  codeRule: msg('Use 1 to 50 letters, digits, hyphens or underscores', '须为 1～50 位字母、数字、连字符或下划线'),
  admin: msg('Admin', '管理员'),
  adminName: msg('Your name', '姓名'),
  sample: msg('Add sample data', '添加示例数据'),
  sampleHint: msg(
    'Lets every tool answer at once. It is marked as a sample and can be removed in one step.',
    '便于立即试用各工具。示例数据带有标记，可一键移除。',
  ),
  submit: msg('Create the company', '创建企业'),
  alreadyDone: msg('Gatehouse is already set up.', 'Gatehouse 已完成初始化。'),
  linkInvalid: msg(
    'This link is incomplete or wrong. Open the whole set-up link that the server printed when it started.',
    '链接不完整或不正确。请打开服务启动时在终端输出的完整初始化链接。',
  ),
  readyTitle: msg('Connect your first client', '接入第一个客户端'),
  readyIntro: msg(
    'The company is ready. This key has the read-only tools switched on.',
    '企业已创建。这个 Key 已默认开启只读工具。',
  ),
  waiting: msg('Waiting for the first call…', '正在等待第一次调用…'),
  arrived: msg('It works: {tool} was called.', '接入成功：已收到 {tool} 的调用。'),
  open: msg('Open the console', '进入控制台'),
} as const
