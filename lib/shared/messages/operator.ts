import { msg } from '@/lib/shared/i18n'

export const operatorMessages = {
  actor: msg('{name} (operator)', '{name}（平台运营）'),
  adminHasJoined: msg(
    'Somebody has already joined this company. If its admins are locked out, run “gatehouse user reset-password”',
    '该企业已有成员加入。若其管理员无法登录，请运行「gatehouse user reset-password」',
  ),
  notOwnCompany: msg(
    'You cannot suspend your own company: it would lock you out',
    '不能停用你自己所在的企业，否则你将无法登录',
  ),
  rootNotAbsolute: msg(
    '{root} must be the full path of a folder, and not the whole disk',
    '{root} 须为文件夹的绝对路径，且不能是根目录',
  ),
  rootMissing: msg('There is no folder {root} on the server', '服务器上不存在文件夹 {root}'),
  planExists: msg('There is already a plan named {plan}', '套餐 {plan} 已存在'),
  planInUse: msg(
    '{count, plural, one {# company is} other {# companies are}} on this plan. Move them first',
    '还有 {count} 家企业使用该套餐，请先为其更换套餐',
  ),
}
