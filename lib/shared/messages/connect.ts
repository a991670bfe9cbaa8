import { msg } from '@/lib/shared/i18n'

export const connectMessages = {
  title: msg('Connect', '接入配置'),
  intro: msg(
    'Pick an AI client and copy its configuration. The address and company code are filled in.',
    '选择 AI 客户端并复制配置，服务地址与企业代码已自动填好。',
  ),
  address: msg('MCP address', '服务地址'),
  companyCode: msg('Company code', '企业代码'),
  transport: msg('Transport', '传输方式'),
  withKey: msg('With a key', '使用 Key'),
  withOAuth: msg('By signing in (OAuth)', '登录授权（OAuth）'),
  key: msg('Key to fill in (optional)', '填入 Key（可选）'),
  keyHint: msg(
    'It stays in this browser tab. A stored key cannot be shown again; rotate it if it is lost.',
    '仅用于在本页生成配置，不会上传。已创建的 Key 无法再次查看，遗失请轮换。',
  ),
  keyMalformed: msg('A key is sk- followed by 48 hex digits', 'Key 的格式为 sk- 加 48 位十六进制字符'),
  keyPlaceholder: msg('<your sk- key>', '<请填入你的 sk-Key>'),
  unreachable: msg(
    'This client calls from its maker’s servers, which cannot reach {url}. Publish Gatehouse over HTTPS and set GATEHOUSE_URL to that address.',
    '该客户端从厂商的服务器发起请求，无法访问 {url}。请通过 HTTPS 对外发布 Gatehouse，并把 GATEHOUSE_URL 设为该地址。',
  ),
  otherOrigin: msg(
    'You opened the console at {here}, but its public address is set to {url}. If clients cannot reach that, set GATEHOUSE_URL and restart.',
    '你通过 {here} 打开控制台，而对外地址设置为 {url}。若客户端无法访问该地址，请设置 GATEHOUSE_URL 后重启。',
  ),
  oauthOff: msg(
    'OAuth access is off, so these clients cannot sign in yet.',
    '尚未开启 OAuth 授权接入，这类客户端暂时无法登录。',
  ),
  oauthOpen: msg('Set up OAuth', '前往开启'),
  afterwards: msg('Check that it works', '接入后自检'),
  checkKey: msg(
    'Open the key’s status check, and see that it has usable tools.',
    '打开该 Key 的「检查开通状态」，确认可用工具数大于 0。',
  ),
  checkCall: msg(
    'In the client, list the tools and ask something that a read-only tool answers.',
    '在 AI 客户端中列出工具，并调用一次只读工具。',
  ),
  checkRecord: msg('Find the call in the call records.', '到「调用记录」确认出现该次调用。'),
  unsupported: msg(
    'Clients that only speak the old SSE transport, or need a server session, cannot connect.',
    '只支持旧版 SSE 传输或要求服务端会话的客户端无法接入。',
  ),
  authentication: msg('Authentication', '认证方式'),
  oauthNoKey: msg('OAuth; leave the client ID and secret empty', 'OAuth，客户端 ID 与密钥留空'),
  credentialPlace: msg('Credential goes in', '鉴权位置'),
  headerName: msg('Header name', 'Header 名称'),
  headerValue: msg('Header value', 'Header 值'),
} as const

export const clientNames = {
  claudeCode: msg('Claude Code', 'Claude Code'),
  cursor: msg('Cursor', 'Cursor'),
  codex: msg('Codex', 'Codex'),
  vscode: msg('VS Code', 'VS Code'),
  qwen: msg('Qwen Office', '千问办公'),
  workBuddy: msg('WorkBuddy', 'WorkBuddy'),
  dayuan: msg('WeCom Dayuan', '企业微信大圆'),
  generic: msg('Other (JSON)', '通用（JSON）'),
  curl: msg('curl', 'curl'),
  claude: msg('Claude web and desktop', 'Claude 网页版 / 桌面版'),
  chatGpt: msg('ChatGPT', 'ChatGPT'),
  gemini: msg('Gemini', 'Gemini 网页版'),
  claudeCodeOAuth: msg('Claude Code', 'Claude Code'),
  genericOAuth: msg('Cursor and others', 'Cursor 及其他'),
} as const

export const clientSteps = {
  claudeCode: msg('Run this in a terminal.', '在终端中运行以下命令。'),
  cursor: msg(
    'Add this to ~/.cursor/mcp.json, then restart Cursor.',
    '将以下内容加入 ~/.cursor/mcp.json，然后重启 Cursor。',
  ),
  codex: msg('Add this at the end of ~/.codex/config.toml.', '将以下内容加到 ~/.codex/config.toml 末尾。'),
  vscode: msg(
    'Run the command “MCP: Open User Configuration” and add this.',
    '运行命令 “MCP: Open User Configuration”，加入以下内容。',
  ),
  qwen: msg('Under Extensions → Connectors, press + and paste this.', '打开「扩展 → 连接器」，点「+」后粘贴以下内容。'),
  workBuddy: msg(
    'Paste this under Connectors → Custom connector → Configure MCP. Save, then trust and enable it.',
    '打开「连接器 → 自定义连接器 → 配置 MCP」粘贴以下内容，保存后信任并启用。',
  ),
  dayuan: msg(
    'In Dayuan’s admin pages, add a plug-in under Plug-ins → MCP plug-ins with these values.',
    '在大圆后台的「插件 → MCP 插件」新建插件，填入以下各项。',
  ),
  generic: msg(
    'For any other client. Field names vary: choose Streamable HTTP, and send the key as a header.',
    '适用于其他客户端。字段名可能不同：传输方式选 Streamable HTTP，Key 放在请求头中。',
  ),
  curl: msg('Lists the tools that the key may use.', '列出该 Key 可用的工具。'),
  claude: msg(
    'Add a custom connector with these values, then sign in with your console account.',
    '添加自定义连接器并填入以下各项，再用控制台账号登录授权。',
  ),
  chatGpt: msg(
    'Add an MCP server with these values, then sign in with your console account.',
    '添加 MCP 服务器并填入以下各项，再用控制台账号登录授权。',
  ),
  gemini: msg(
    'Add a custom MCP connection with these values, then sign in with your console account. Gemini uses custom apps in tasks only, not in ordinary chats.',
    '添加自定义 MCP 连接并填入以下各项，再用控制台账号登录授权。Gemini 只在「任务」中调用自定义应用，普通对话中不会使用。',
  ),
  claudeCodeOAuth: msg(
    'Run this in a terminal. Then enter /mcp in Claude Code, and sign in with your console account.',
    '在终端中运行以下命令，然后在 Claude Code 中输入 /mcp，用控制台账号登录授权。',
  ),
  genericOAuth: msg(
    'Add this to the client’s MCP settings, which for Cursor are in ~/.cursor/mcp.json. It then asks you to sign in.',
    '将以下内容加入客户端的 MCP 配置（Cursor 为 ~/.cursor/mcp.json），客户端随后会提示登录授权。',
  ),
} as const satisfies Record<keyof typeof clientNames, unknown>
