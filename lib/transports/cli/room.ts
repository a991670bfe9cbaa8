import { type Command, Option } from 'commander'
import { type ChannelKind, channelKinds } from '@/lib/features/notify/schema'
import { type CompanyOptions, companyContext, operate, print, withCompany } from './run'

interface RoomOptions extends CompanyOptions {
  readonly channel: ChannelKind
  readonly name: string
  readonly url: string
  readonly customer?: string
  readonly internal?: boolean
  readonly secret?: string
  readonly group?: string
}

export function addRoomCommands(program: Command): void {
  const room = program.command('room').description('add group chats that notifications can go to')

  withCompany(room.command('add'))
    .description('add a group chat by its robot or bridge')
    .addOption(new Option('--channel <channel>', 'the chat service').choices(channelKinds).makeOptionMandatory())
    .requiredOption('--name <name>', "the room's name")
    .requiredOption('--url <url>', "the robot's webhook address, or the QQ bridge's")
    .option('--customer <code>', 'the customer that it belongs to, created if new')
    .option('--internal', "a room of your own staff, which sees every customer's orders")
    .addOption(
      new Option('--secret <secret>', "the signing secret, or the QQ bridge's token").env('GATEHOUSE_ROOM_SECRET'),
    )
    .option('--group <number>', "the QQ group's number")
    .action(async (options: RoomOptions) => {
      const { channel, name, url, internal, secret, customer: customerCode, group: groupId } = options
      const input = { channel, name, url, internal, secret, customerCode, groupId }
      const { id, signingSecret } = await operate(await companyContext(options), 'rooms.create', input)
      print(options, { room_id: id, ...(signingSecret && { signing_secret: signingSecret }) })
    })
}
