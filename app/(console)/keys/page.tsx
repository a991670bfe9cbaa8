export { KeysPage as default } from '@/components/keys/keys-page'
