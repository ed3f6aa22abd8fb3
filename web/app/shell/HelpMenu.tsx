import { Menu } from '@chakra-ui/react';
import { BookOpen, Braces, CircleHelp, Footprints, Keyboard } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { isForTour, replayTour } from '../../features/tour/conditions';
import { IconAction } from '../../ui/IconAction';
import { useKeys } from '../../ui/keys';
import { DropMenu } from '../../ui/menus';
import { useWorkspace } from '../workspace';
import { KeysDialog } from './KeysDialog';

export function HelpMenu(): ReactNode {
  const { viewer } = useWorkspace();
  const [showsKeys, setShowsKeys] = useState(false);
  useKeys({ '?': () => setShowsKeys(true) });
  const trigger = (
    <IconAction label="Help">
      <CircleHelp />
    </IconAction>
  );
  return (
    <>
      <DropMenu trigger={trigger}>
        <Menu.Item value="documents" asChild>
          <Link to="/documents">
            <BookOpen size={15} /> Documents
          </Link>
        </Menu.Item>
        {isForTour(viewer) && (
          <Menu.Item value="tour" asChild>
            <Link to="/" onClick={replayTour}>
              <Footprints size={15} /> Take the tour
            </Link>
          </Menu.Item>
        )}
        <Menu.Item value="keys" onSelect={() => setShowsKeys(true)}>
          <Keyboard size={15} /> Keyboard shortcuts
        </Menu.Item>
        <Menu.Item value="graphiql" asChild>
          <a href="/graphql" target="_blank" rel="noreferrer">
            <Braces size={15} /> GraphiQL
          </a>
        </Menu.Item>
      </DropMenu>
      {showsKeys && <KeysDialog onClose={() => setShowsKeys(false)} />}
    </>
  );
}
