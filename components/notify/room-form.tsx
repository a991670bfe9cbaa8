'use client'

import { type ReactElement, type ReactNode, useId, useState } from 'react'
import {
  FieldRow,
  FormDialog,
  RadioField,
  SecretDialog,
  SelectField,
  SwitchField,
  TextField,
} from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { common } from '@/lib/shared/messages/common'
import { channelNames } from '@/lib/shared/messages/notify'
import { channelHints, customersTab, roomForm as m, roomsPage } from '@/lib/shared/messages/notify-console'
import { optionsOf, type Room } from './labels'

const valuesOf = (room: Room | undefined) => ({
  name: room?.name ?? '',
  channel: room?.channel ?? 'wework',
  url: '',
  secret: '',
  groupId: room?.groupId ?? '',
  audience: room?.internal ? 'staff' : room && !room.customerCode ? 'others' : 'customer',
  customerCode: room?.customerCode ?? '',
  enabled: room?.enabled ?? true,
})

type Values = ReturnType<typeof valuesOf>

/** A field that is hidden keeps what was typed in it, which must not be saved. */
const settingsOf = ({ name, channel, secret, groupId, audience, customerCode, enabled }: Values) => ({
  name,
  enabled,
  secret: (channel !== 'wework' && secret.trim()) || undefined,
  groupId: channel === 'qq' ? groupId : undefined,
  customerCode: audience === 'customer' ? customerCode : null,
  internal: audience === 'staff',
})

function CustomerField(): ReactNode {
  const t = useT()
  const id = useId()
  const customers = useOperation('customers.names', {})
  return (
    <>
      <TextField
        name="customerCode"
        label={t(customersTab.code)}
        hint={t(m.codeHint)}
        list={id}
        maxLength={100}
        required
      />
      <datalist id={id}>
        {customers.data?.items.map(({ code, name }) => (
          <option key={code} value={code} label={name} />
        ))}
      </datalist>
    </>
  )
}

function RoomFields({ values: { channel, audience }, room }: { values: Values; room?: Room }): ReactNode {
  const t = useT()
  const secretHint = room ? m.secretKept : channel === 'webhook' ? m.secretMade : m.secretOptional
  const audiences = [
    { value: 'customer', label: t(m.forCustomer), hint: t(m.forCustomerHint) },
    { value: 'staff', label: t(m.forStaff), hint: t(m.forStaffHint) },
    { value: 'others', label: t(m.forOthers), hint: t(m.forOthersHint) },
  ]
  return (
    <>
      <FieldRow>
        <TextField name="name" label={t(common.name)} maxLength={100} required />
        {!room && <SelectField name="channel" label={t(roomsPage.channel)} options={optionsOf(t, channelNames)} />}
      </FieldRow>
      <TextField
        name="url"
        label={t(channel === 'qq' ? m.bridgeUrl : m.url)}
        hint={room ? t(m.urlKept, { host: room.host }) : t(channelHints[channel])}
        inputMode="url"
        required={!room}
      />
      {channel === 'qq' && <TextField name="groupId" label={t(m.groupId)} inputMode="numeric" required />}
      {channel !== 'wework' && (
        <TextField
          name="secret"
          type="password"
          autoComplete="new-password"
          label={t(channel === 'qq' ? m.token : m.secret)}
          hint={t(secretHint)}
        />
      )}
      <RadioField name="audience" label={t(m.audience)} options={audiences} />
      {audience === 'customer' && <CustomerField />}
      {room && <SwitchField name="enabled" label={t(m.enabled)} hint={t(m.enabledHint)} />}
    </>
  )
}

interface RoomFormProps {
  trigger: ReactElement<{ onClick?: () => void }>
  /** The room to edit; without one the form adds a room. */
  room?: Room
  onSaved?: (id: string) => void
}

export function RoomForm({ trigger, room, onSaved }: RoomFormProps): ReactNode {
  const t = useT()
  const create = useAction('rooms.create')
  const update = useAction('rooms.update', { success: common.saved })
  const [shown, setShown] = useState<{ id: string; signingSecret: string | null }>()

  async function save(values: Values): Promise<void> {
    const { channel, url } = values
    const saved = room
      ? await update.mutateAsync({ ...settingsOf(values), id: room.id, url: url.trim() || undefined })
      : await create.mutateAsync({ ...settingsOf(values), channel, url })
    if (saved.signingSecret) setShown(saved)
    else onSaved?.(saved.id)
  }

  return (
    <>
      <FormDialog
        trigger={trigger}
        title={t(room ? roomsPage.edit : roomsPage.add)}
        defaultValues={valuesOf(room)}
        onSubmit={save}
      >
        {(values) => <RoomFields values={values} room={room} />}
      </FormDialog>
      {shown && (
        <SecretDialog
          title={t(roomsPage.secretTitle)}
          description={t(roomsPage.secretHint)}
          secret={shown.signingSecret}
          onClose={() => {
            setShown(undefined)
            onSaved?.(shown.id)
          }}
        />
      )}
    </>
  )
}
