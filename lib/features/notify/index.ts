import { defineFeature } from '@/lib/gate/feature'
import { createRoom } from './create-room'
import { deleteRoom } from './delete-room'
import { getReceipt } from './get-receipt'
import { getDelivery, listDeliveries } from './list-deliveries'
import { listNotifyRooms } from './list-notify-rooms'
import { getRoom, listRoomNames, listRooms } from './list-rooms'
import { createCustomer, deleteCustomer, listCustomerNames, listCustomers, renameCustomer } from './manage-customers'
import { pruneNotifications } from './prune-notifications'
import { doubtUnfinished } from './record-outcome'
import { sampleRooms } from './sample'
import { sendNotification } from './send-notification'
import { confirmDelivery, resendDelivery } from './settle-delivery'
import { testRoom } from './test-room'
import { updateRoom } from './update-room'
import { deliveryJob } from './worker'

export { findRoom } from './directory'
export { queueSystemMessage } from './queue'

export const notifyFeature = defineFeature({
  tools: [listNotifyRooms, sendNotification, getReceipt],
  operations: [
    listCustomers,
    listCustomerNames,
    createCustomer,
    renameCustomer,
    deleteCustomer,
    listRooms,
    listRoomNames,
    getRoom,
    createRoom,
    updateRoom,
    deleteRoom,
    testRoom,
    listDeliveries,
    getDelivery,
    resendDelivery,
    confirmDelivery,
  ],
  jobs: [deliveryJob, pruneNotifications],
  sample: sampleRooms,
  afterRestore: doubtUnfinished,
})
