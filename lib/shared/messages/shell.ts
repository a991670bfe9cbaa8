import { msg } from '@/lib/shared/i18n'

export const shellMessages = {
  account: msg('Account', '账号'),
  closed: msg('The console cannot be opened', '无法进入控制台'),
  crashed: msg('This page ran into a fault', '页面出错了'),
  crashedHint: msg(
    'Try again. If it happens again, the server’s log has the cause.',
    '请重试；若再次出现，可在服务器日志中查看原因。',
  ),
  dark: msg('Dark', '深色'),
  forbidden: msg('You have no access to this page', '你没有访问此页面的权限'),
  forbiddenHint: msg('Ask an admin for a role that includes it.', '请联系管理员为你分配相应的角色。'),
  home: msg('Go to the console', '返回控制台'),
  language: msg('Language', '语言'),
  light: msg('Light', '浅色'),
  menu: msg('Menu', '菜单'),
  notFound: msg('There is no such page', '页面不存在'),
  notFoundHint: msg('The address may be mistyped, or the page was removed.', '地址可能有误，或页面已被移除。'),
  notifications: msg('Messages', '消息提示'),
  signOut: msg('Sign out', '退出登录'),
  skip: msg('Skip to content', '跳到正文'),
  system: msg('Same as the device', '跟随系统'),
  theme: msg('Appearance', '外观'),
  waiting: msg('{count, number} waiting', '{count, number} 项待处理'),
} as const
