import { useEffect, type ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router';

/** Notes which address has been drawn, for automation: going back changes the address first. */
export function Root(): ReactNode {
  const { pathname } = useLocation();
  useEffect(() => {
    document.documentElement.dataset.path = pathname;
  }, [pathname]);
  return <Outlet />;
}
