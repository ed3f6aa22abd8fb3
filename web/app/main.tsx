import '@fontsource-variable/inter/index.css';
import { ChakraProvider } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { useColourMode } from '../ui/ColourMode';
import { theme } from '../ui/theme';
import { Toasts } from '../ui/toasts';
import { onTheWayTo } from './guards';
import { DETOUR } from './http';
import { OfflineNotice } from './OfflineNotice';
import { ROUTES } from './routes';
import { SmallScreenNotice } from './SmallScreenNotice';

const router = createBrowserRouter(ROUTES);

window.addEventListener(DETOUR, (event) => {
  const { initialized, navigation, location } = router.state;
  const { pathname, search } = navigation.location ?? location;
  const detour = event instanceof CustomEvent ? String(event.detail) : '/login';
  const isAtWork = initialized && !navigation.location;
  const to = detour === '/add-mfa' && isAtWork ? '/security-settings/mfa' : detour;
  if (![to, detour].includes(pathname))
    void router.navigate(onTheWayTo(to, pathname + search), { replace: true });
});

function App(): ReactNode {
  useColourMode();
  return (
    <ChakraProvider value={theme}>
      <SmallScreenNotice>
        <RouterProvider router={router} />
      </SmallScreenNotice>
      <OfflineNotice />
      <Toasts />
    </ChakraProvider>
  );
}

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
