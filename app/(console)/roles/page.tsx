export { RolesPage as default } from '@/components/members/roles-page'
