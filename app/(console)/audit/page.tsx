export { AuditPage as default } from '@/components/members/audit-page'
