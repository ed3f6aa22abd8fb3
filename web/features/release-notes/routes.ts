import type { RouteObject } from 'react-router';
import { screen } from '../../app/screen-route';

export function releaseNoteScreens(): RouteObject[] {
  return [screen('release-notes', () => import('./ReleaseNotesScreen'))];
}

export function adminReleaseNoteScreens(): RouteObject[] {
  const rules = { resource: 'releaseNotes', adminOnly: true };
  return [
    screen('admin/release-notes', () => import('./AdminNotesScreen'), rules),
    screen('admin/release-notes/new', () => import('./NoteEditorScreen'), {
      permission: 'releaseNotes:create',
      adminOnly: true,
    }),
    screen('admin/release-notes/:noteUuid', () => import('./NoteEditorScreen'), rules),
  ];
}
