import { Box, Menu, Text } from '@chakra-ui/react';
import { FileText, LifeBuoy, LogOut, Sparkles, UserRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useLogOut } from '../../features/auth/use-log-out';
import { PoliciesDialog } from '../../features/terms/PoliciesDialog';
import { UserAvatar } from '../../features/users/UserAvatar';
import { countOf } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { DropMenu, ItemCount, WaitingDot } from '../../ui/menus';
import { useWorkspace } from '../workspace';

export function AvatarMenu(): ReactNode {
  const { viewer, company } = useWorkspace();
  const logOut = useLogOut();
  const [isReadingTerms, setReadingTerms] = useState(false);
  const unread = viewer.unreadReleaseNoteCount;
  const trigger = (
    <IconAction
      label="Account menu"
      rounded="full"
      aria-description={unread > 0 ? countOf(unread, 'unread release note') : undefined}
    >
      <UserAvatar user={viewer} />
      {unread > 0 && <WaitingDot />}
    </IconAction>
  );
  return (
    <>
      <DropMenu trigger={trigger}>
        <Box px="2" py="1.5" maxW="64">
          <Text fontWeight="medium" truncate>
            {viewer.name}
          </Text>
          <Text color="fg.muted" fontSize="xs" truncate>
            {viewer.email}
          </Text>
        </Box>
        <Menu.Separator />
        <Menu.Item value="account" asChild>
          <Link to="/account">
            <UserRound size={15} /> Account
          </Link>
        </Menu.Item>
        <Menu.Item value="release-notes" asChild>
          <Link to="/release-notes">
            <Sparkles size={15} /> Release Notes <ItemCount count={unread} what="unread" />
          </Link>
        </Menu.Item>
        {company && (
          <Menu.Item value="terms" onSelect={() => setReadingTerms(true)}>
            <FileText size={15} /> Terms and Policies
          </Menu.Item>
        )}
        <Menu.Item value="support" asChild>
          <Link to="/support-requests">
            <LifeBuoy size={15} /> Support
          </Link>
        </Menu.Item>
        <Menu.Item value="log-out" onSelect={logOut}>
          <LogOut size={15} /> Log out
        </Menu.Item>
      </DropMenu>
      {company && isReadingTerms && (
        <PoliciesDialog companyUuid={company.uuid} onClose={() => setReadingTerms(false)} />
      )}
    </>
  );
}
