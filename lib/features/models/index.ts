export type { AgentTool } from './conversation'
