export { SettingsPage as default } from '@/components/members/settings-page'
