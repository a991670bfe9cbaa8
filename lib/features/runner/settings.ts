import { setting, wholeNumber } from '@/lib/core/setting'

export const stepsAtOnce = setting(
  'GATEHOUSE_RUNNER_STEPS',
  wholeNumber.default(32),
  'Workflow steps that one process runs at once; 0 leaves them to other processes',
)

export const stepsPerRun = setting(
  'GATEHOUSE_RUNNER_STEPS_PER_RUN',
  wholeNumber.min(1).default(8),
  'Parallel steps of one run that one process runs at once',
)

export const defaultTokenBudget = setting(
  'GATEHOUSE_RUN_TOKEN_BUDGET',
  wholeNumber.min(1).default(5_000_000),
  'Model tokens that a server-run workflow may use, unless it was started with its own budget',
)
