import type { Command } from 'commander'

export function addApproveCommand(_program: Command): void {}
