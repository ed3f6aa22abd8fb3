import { Box, Menu, Text } from '@chakra-ui/react';
import { Braces, FileText, LogOut, UserRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useLogOut } from '../../features/auth/use-log-out';
import { PoliciesDialog } from '../../features/terms/PoliciesDialog';
import { UserAvatar } from '../../features/users/UserAvatar';
import { IconAction } from '../../ui/IconAction';
import { DropMenu } from '../../ui/menus';
import { useWorkspace } from '../workspace';

export function AvatarMenu(): ReactNode {
  const { viewer, company } = useWorkspace();
  const logOut = useLogOut();
  const [isReadingTerms, setReadingTerms] = useState(false);
  const trigger = (
    <IconAction label="Account menu" rounded="full">
      <UserAvatar user={viewer} />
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
        {company && (
          <Menu.Item value="terms" onSelect={() => setReadingTerms(true)}>
            <FileText size={15} /> Terms and Policies
          </Menu.Item>
        )}
        <Menu.Item value="graphiql" asChild>
          <a href="/graphql" target="_blank" rel="noreferrer">
            <Braces size={15} /> GraphiQL
          </a>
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
