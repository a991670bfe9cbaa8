import { runTask, type Task } from '@/lib/gate/off-thread'
import { openGate } from './open-gate'

export default (task: Task): Promise<void> => runTask(task, openGate)

export const warmUp = async (): Promise<void> => void (await openGate())
