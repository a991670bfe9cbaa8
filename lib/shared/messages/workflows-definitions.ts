import { msg } from '@/lib/shared/i18n'

export const definitionMessages = {
  problem: msg('{file}, line {line, number, ::group-off}: {text}', '{file} 第 {line, number, ::group-off} 行：{text}'),
  tooLong: msg('The file is longer than {max} characters.', '文件超过 {max} 个字符。'),
  noFrontMatter: msg(
    'The file must start with YAML front matter between two lines of ---.',
    '文件必须以 YAML 头部开始，头部写在两行 --- 之间。',
  ),
  badYaml: msg('The front matter is not valid YAML: {cause}', '头部不是有效的 YAML：{cause}'),
  unknownField: msg('Unknown field "{field}". Accepted: {accepted}.', '未知字段“{field}”。可用字段：{accepted}。'),
  missingField: msg('"{field}" is missing.', '缺少“{field}”。'),
  badField: msg('"{field}" takes {expected}.', '“{field}”应为{expected}。'),
  emptyBody: msg('The text below the front matter is empty.', '头部之后的正文为空。'),
  duplicatePhase: msg('There is already a phase named "{phase}".', '已有名为“{phase}”的阶段。'),
  duplicateName: msg('"{name}" is also defined in {other}.', '“{name}”在 {other} 中也有定义。'),
  unknownPhase: msg(
    'There is no phase named "{phase}". Phases: {known}.',
    '没有名为“{phase}”的阶段。现有阶段：{known}。',
  ),
  unknownAgent: msg(
    'There is no agent named "{agent}". Agents: {known}.',
    '没有名为“{agent}”的智能体。现有智能体：{known}。',
  ),
  cycle: msg('The phases wait for each other: {path}.', '阶段之间循环依赖：{path}。'),
  gotoNotUpstream: msg(
    '"goto" must name a phase that "{phase}" depends on, and "{goto}" is not one.',
    '“goto”必须是“{phase}”所依赖的阶段，而“{goto}”不是。',
  ),
  serverCannotEdit: msg(
    'The server only reads files, so a phase with "files: edit" cannot have "runner: server".',
    '服务器只能读取文件，因此“files: edit”的阶段不能使用“runner: server”。',
  ),
}

export const expectations = {
  title: msg('text of up to 100 characters', '不超过 100 个字符的文本'),
  name: msg('up to 64 letters, digits, "-", "_" or "."', '最多 64 个字母、汉字、数字、“-”、“_”或“.”'),
  text: msg('text of up to 8,000 characters', '不超过 8,000 个字符的文本'),
  words: msg('a list of up to 100 words, such as [a, b]', '最多 100 项的列表，例如 [a, b]'),
  globs: msg(
    'a list of file patterns with at most four wildcards each, such as ["**/*.ts"]',
    '文件匹配模式列表，每项最多四个通配符，例如 ["**/*.ts"]',
  ),
  flag: msg('true or false', ' true 或 false'),
  complexity: msg('simple, moderate or high', ' simple、moderate 或 high'),
  phases: msg(
    'a list of 1 to 100 phases, each with "phase" and "agent"',
    ' 1 到 100 个阶段的列表，每项包含“phase”和“agent”',
  ),
  loop: msg('"goto" (a phase) and "max" (1 to 20)', '“goto”（阶段名）和“max”（1 到 20）'),
  max: msg('a whole number from 1 to 20', ' 1 到 20 的整数'),
  retries: msg('a whole number from 0 to 10', ' 0 到 10 的整数'),
  timeout: msg('seconds, or a time such as 90s, 15m or 2h, up to 24h', '秒数，或 90s、15m、2h 这样的时长，最长 24h'),
  files: msg('read or edit', ' read 或 edit'),
  runner: msg('client or server', ' client 或 server'),
  fields: msg('fields written as "name: value"', '“名称: 值”形式的字段'),
}
