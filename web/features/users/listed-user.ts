import type { UserTable_users$data } from '../../__generated__/UserTable_users.graphql';

export type ListedUser = UserTable_users$data[number];
