import { parentPort } from 'node:worker_threads'
import { serveTasks } from '@/lib/gate/off-thread'
import { openGate } from './open-gate'

if (parentPort) serveTasks(parentPort, openGate)
