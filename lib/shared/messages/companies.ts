import { msg } from '@/lib/shared/i18n'

export const companyMessages = {
  codeTaken: msg('The company code {code} is taken', '企业代码 {code} 已被使用'),
  unknownPlan: msg('There is no plan named {plan}. The plans are: {known}', '套餐 {plan} 不存在，现有套餐：{known}'),
  unknownCompany: msg('There is no company with the code {code}', '企业代码 {code} 不存在'),
  chooseCompany: msg('There are several companies: name one with --company', '存在多个企业，请用 --company 指定'),
  setupLinkInvalid: msg(
    'This set-up link is not valid. Use the one that the server printed when it started',
    '初始化链接无效，请使用服务启动时打印的链接',
  ),
  alreadySetUp: msg('Gatehouse is already set up. Sign in instead', 'Gatehouse 已完成初始化，请直接登录'),
}

export const builtInRoleNames = {
  admin: msg('Admin', '管理员'),
  editor: msg('Editor', '编辑'),
  employee: msg('Employee', '员工'),
}
