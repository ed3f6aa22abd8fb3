/**
 * @generated SignedSource<<b7bdc4ecb913167dfc2fb0ac5d82f958>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type LeadStatus = "CONTACTED" | "CONVERTED" | "LOST" | "NEW" | "QUALIFIED";
import type { FragmentRefs } from "relay-runtime";
export type LeadNotes_lead$data = {
  readonly domain: string | null | undefined;
  readonly id: string;
  readonly notes: string;
  readonly status: LeadStatus;
  readonly " $fragmentType": "LeadNotes_lead";
};
export type LeadNotes_lead$key = {
  readonly " $data"?: LeadNotes_lead$data;
  readonly " $fragmentSpreads": FragmentRefs<"LeadNotes_lead">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "LeadNotes_lead",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "status",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "domain",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "notes",
      "storageKey": null
    }
  ],
  "type": "Lead",
  "abstractKey": null
};

(node as any).hash = "534fb67c573e6ee3cb52da087483e399";

export default node;
