import { msg } from '@/lib/shared/i18n'

export const signInMessages = {
  title: msg('Sign in', '登录'),
  company: msg('Company code', '企业代码'),
  username: msg('User name', '用户名'),
  password: msg('Password', '密码'),
  refused: msg(
    'The company code, user name or password is wrong, or the account is suspended.',
    '企业代码、用户名或密码不正确，或账号已停用。',
  ),
  throttled: msg('Too many failed attempts. Try again in 15 minutes.', '失败次数过多，请 15 分钟后再试。'),
  forgotten: msg('Forgot your password? An admin can reset it.', '忘记密码？请联系管理员重置。'),
  notSetUp: msg(
    'Nobody has an account yet. Open the set-up link that the server printed when it started.',
    '尚未初始化。请打开服务启动时在终端输出的初始化链接。',
  ),
} as const
