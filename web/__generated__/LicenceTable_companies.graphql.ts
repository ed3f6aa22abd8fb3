/**
 * @generated SignedSource<<75d1601a64535ff71c8128a8c062533a>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type LicenceLimitKind = "API_TOKENS" | "COMPANIES" | "DOMAINS" | "MONITORED_ASSETS" | "SEARCH_TERMS" | "SUPPLIERS" | "USERS" | "VIPS" | "VULNERABILITY_SCAN_SCOPES" | "WEB_APPLICATION_SCANS";
export type LicenceTier = "ENTERPRISE" | "FREE" | "PARTNER" | "PRO" | "TRIAL";
import type { FragmentRefs } from "relay-runtime";
export type LicenceTable_companies$data = ReadonlyArray<{
  readonly id: string;
  readonly isMaster: boolean;
  readonly licence: {
    readonly blocks: number;
    readonly expiresAt: string | null | undefined;
    readonly isExpired: boolean;
    readonly limits: ReadonlyArray<{
      readonly kind: LicenceLimitKind;
      readonly maximum: number | null | undefined;
      readonly used: number | null | undefined;
    }>;
    readonly tier: LicenceTier;
  };
  readonly name: string;
  readonly uuid: string;
  readonly " $fragmentType": "LicenceTable_companies";
}>;
export type LicenceTable_companies$key = ReadonlyArray<{
  readonly " $data"?: LicenceTable_companies$data;
  readonly " $fragmentSpreads": FragmentRefs<"LicenceTable_companies">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "LicenceTable_companies",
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
      "name": "isMaster",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Licence",
      "kind": "LinkedField",
      "name": "licence",
      "plural": false,
      "selections": [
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
          "name": "expiresAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isExpired",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "blocks",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "LicenceLimit",
          "kind": "LinkedField",
          "name": "limits",
          "plural": true,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "kind",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "maximum",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "used",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "98acfa4517e206934d4b5f65a030d1d8";

export default node;
