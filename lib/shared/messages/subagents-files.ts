import { msg } from '@/lib/shared/i18n'

export const fileMessages = {
  outside: msg('"{path}" is outside the readable folders: {roots}', '“{path}”不在可读目录内：{roots}'),
  unreadable: msg(
    '"{path}" does not exist or is not readable. Git-ignored files, credentials and links that leave the root are never readable.',
    '“{path}”不存在或不可读。被 git 忽略的文件、凭据文件以及指向根目录之外的链接一律不可读。',
  ),
  notFolder: msg('"{path}" is a file, not a directory.', '“{path}”是文件，不是目录。'),
  notFile: msg('"{path}" is a directory. Use list_directory.', '“{path}”是目录，请使用 list_directory。'),
  tooLarge: msg('"{path}" is larger than 5 MB. Search it with grep.', '“{path}”超过 5 MB，请用 grep 搜索。'),
  binary: msg('"{path}" is not a text file.', '“{path}”不是文本文件。'),
  badPattern: msg('The pattern is not valid: {reason}', '匹配模式无效：{reason}'),
  badArguments: msg('The arguments are not valid: {reason}', '参数无效：{reason}'),
  searchTooSlow: msg('The search took over {seconds} s. Narrow the path.', '搜索超过 {seconds} 秒，请缩小范围。'),
}
