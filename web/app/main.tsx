import '@fontsource-variable/inter/index.css';
import { ChakraProvider } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { useColourMode } from '../ui/ColourMode';
import { theme } from '../ui/theme';
import { Toasts } from '../ui/toasts';
import { loginPath } from './guards';
import { SIGNED_OUT } from './http';
import { ROUTES } from './routes';
import { SmallScreenNotice } from './SmallScreenNotice';

const router = createBrowserRouter(ROUTES);

window.addEventListener(SIGNED_OUT, () => {
  const { pathname, search } = router.state.navigation.location ?? router.state.location;
  if (pathname !== '/login') void router.navigate(loginPath(pathname + search), { replace: true });
});

function App(): ReactNode {
  useColourMode();
  return (
    <ChakraProvider value={theme}>
      <SmallScreenNotice>
        <RouterProvider router={router} />
      </SmallScreenNotice>
      <Toasts />
    </ChakraProvider>
  );
}

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
