-- CreateTable
CREATE TABLE "Customer" (
    "id" TEXT NOT NULL,
    "companyId" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "sample" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Customer_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Room" (
    "companyId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "destination" TEXT,
    "host" TEXT NOT NULL,
    "instanceId" TEXT NOT NULL,
    "groupId" TEXT,
    "customerCode" TEXT,
    "internal" BOOLEAN NOT NULL DEFAULT false,
    "enabled" BOOLEAN NOT NULL DEFAULT true,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "pushState" TEXT NOT NULL DEFAULT 'unknown',
    "blockedReason" JSONB,

    CONSTRAINT "Room_pkey" PRIMARY KEY ("companyId","id")
);

-- CreateTable
CREATE TABLE "RoomPace" (
    "companyId" TEXT NOT NULL,
    "roomId" TEXT NOT NULL,
    "times" JSONB NOT NULL,

    CONSTRAINT "RoomPace_pkey" PRIMARY KEY ("companyId","roomId")
);

-- CreateTable
CREATE TABLE "Notification" (
    "companyId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "bizMsgId" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "sender" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "attachments" JSONB NOT NULL,
    "mentionAll" BOOLEAN NOT NULL,
    "queuedAtFirst" INTEGER NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Notification_pkey" PRIMARY KEY ("companyId","id")
);

-- CreateTable
CREATE TABLE "Delivery" (
    "companyId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "notificationId" TEXT NOT NULL,
    "roomId" TEXT NOT NULL,
    "roomName" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "customerCode" TEXT,
    "status" TEXT NOT NULL,
    "position" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "claim" TEXT,
    "retries" INTEGER NOT NULL DEFAULT 0,
    "partsSent" INTEGER NOT NULL DEFAULT 0,
    "partsTotal" INTEGER,
    "reason" JSONB,
    "sentAt" TIMESTAMP(3),

    CONSTRAINT "Delivery_pkey" PRIMARY KEY ("companyId","id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Customer_companyId_code_key" ON "Customer"("companyId", "code");

-- CreateIndex
CREATE INDEX "Room_companyId_customerCode_idx" ON "Room"("companyId", "customerCode");

-- CreateIndex
CREATE UNIQUE INDEX "Room_companyId_channel_name_key" ON "Room"("companyId", "channel", "name");

-- CreateIndex
CREATE UNIQUE INDEX "Notification_companyId_bizMsgId_key" ON "Notification"("companyId", "bizMsgId");

-- CreateIndex
CREATE INDEX "Delivery_status_companyId_roomId_position_dueAt_idx" ON "Delivery"("status", "companyId", "roomId", "position", "dueAt");

-- CreateIndex
CREATE INDEX "Delivery_companyId_notificationId_id_idx" ON "Delivery"("companyId", "notificationId", "id");

-- CreateIndex
CREATE INDEX "Delivery_companyId_roomId_id_idx" ON "Delivery"("companyId", "roomId", "id");

-- AddForeignKey
ALTER TABLE "Room" ADD CONSTRAINT "Room_companyId_customerCode_fkey" FOREIGN KEY ("companyId", "customerCode") REFERENCES "Customer"("companyId", "code") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_companyId_notificationId_fkey" FOREIGN KEY ("companyId", "notificationId") REFERENCES "Notification"("companyId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
