import type { Command } from 'commander'

export function addStdioCommand(_program: Command): void {}
