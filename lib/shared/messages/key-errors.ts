import { msg } from '@/lib/shared/i18n'

export const keyErrors = {
  revoked: msg('This key is revoked and cannot be changed', '该 Key 已吊销，不能再修改'),
  othersKey: msg(
    "A personal key opens its member's conversations, so making one for somebody else needs the audit permission",
    '个人 Key 可以查看其成员的会话，为他人签发需要「审计」权限',
  ),
  unknownTool: msg('There is no tool named {name}. The tools are: {known}', '工具 {name} 不存在，现有工具：{known}'),
  firstKeyName: msg('First key', '第一个 Key'),
}
