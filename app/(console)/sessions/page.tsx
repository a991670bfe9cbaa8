export { SessionsPage as default } from '@/components/subagents/sessions-page'
