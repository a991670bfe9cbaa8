import { msg } from '@/lib/shared/i18n'

export const compactMessages = {
  searchTitle: msg('Search tools', '搜索工具'),
  searchDescription: msg(
    "Finds the company's tools by keyword and returns their names and parameters. Search first, then run one with call_tool.",
    '按关键词查找企业的工具，返回名称与参数。请先搜索，再用 call_tool 调用。',
  ),
  query: msg('Words for what you want to do. Leave it out to browse', '描述要做的事的关键词；留空则按顺序浏览'),
  limit: msg('How many tools to return', '返回的工具数量'),
  offset: msg('How many matches to skip', '跳过的匹配数量'),
  callTitle: msg('Call a tool', '调用工具'),
  callDescription: msg('Runs a tool that search_tools found.', '调用 search_tools 找到的工具。'),
  name: msg("The tool's name", '工具名称'),
  arguments: msg("The tool's arguments, as its inputSchema describes them", '工具参数，格式见其 inputSchema'),
}
