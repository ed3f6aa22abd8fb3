import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type InvitationModel = Rest['Invitee'];
export type LinkDeliveryModel = Rest['InvitationDelivery'];
