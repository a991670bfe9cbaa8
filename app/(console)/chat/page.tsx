export { ChatPage as default } from '@/components/agents/chat-page'
