import { replace, type RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';

export function documentScreens(): RouteObject[] {
  return [screen('documents', () => import('./LibraryScreen'))];
}

export function adminDocumentScreens(): RouteObject[] {
  const rules = { resource: 'appDocuments', adminOnly: true };
  return [
    screen('admin/docs', () => import('./DocumentsScreen'), rules),
    screen('admin/docs/categories', () => import('./CategoriesScreen'), rules),
    screen('admin/docs/new', () => import('./DocumentScreen'), {
      permission: 'appDocuments:create',
      adminOnly: true,
    }),
    screen('admin/docs/:documentUuid', () => import('./DocumentScreen'), rules),
    { path: 'admin/terms', loader: () => replace('/admin/docs'), element: null },
  ];
}
