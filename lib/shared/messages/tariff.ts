import { msg } from '@/lib/shared/i18n'

export const tariffText = {
  badCode: msg(
    '"{code}" is not an HS code of 2, 4, 6, 8, 10 or 13 digits',
    '「{code}」不是 2、4、6、8、10 或 13 位的商品编码',
  ),
  codeLostDigits: msg(
    'The code "{code}" lost digits when it was saved as a number. Format the column as text and save the file again',
    '编码「{code}」被当作数字保存，已丢失位数。请将该列设为文本格式后重新保存',
  ),
}
