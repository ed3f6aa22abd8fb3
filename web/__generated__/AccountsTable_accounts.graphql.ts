/**
 * @generated SignedSource<<3effbae480eef753788c9ecf8d9029ee>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type LicenceTier = "ENTERPRISE" | "FREE" | "PARTNER" | "PRO" | "TRIAL";
import type { FragmentRefs } from "relay-runtime";
export type AccountsTable_accounts$data = ReadonlyArray<{
  readonly id: string;
  readonly isArchived: boolean;
  readonly isStandard: boolean;
  readonly logins: ReadonlyArray<{
    readonly email: string;
    readonly roles: ReadonlyArray<string>;
  }>;
  readonly name: string;
  readonly tier: LicenceTier;
  readonly uuid: string;
  readonly " $fragmentType": "AccountsTable_accounts";
}>;
export type AccountsTable_accounts$key = ReadonlyArray<{
  readonly " $data"?: AccountsTable_accounts$data;
  readonly " $fragmentSpreads": FragmentRefs<"AccountsTable_accounts">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "AccountsTable_accounts",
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
      "name": "uuid",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "tier",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isArchived",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isStandard",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "DemoLogin",
      "kind": "LinkedField",
      "name": "logins",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "email",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "roles",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "DemoAccount",
  "abstractKey": null
};

(node as any).hash = "1fc9bef4d9924bd3731380b3f9cdbb28";

export default node;
