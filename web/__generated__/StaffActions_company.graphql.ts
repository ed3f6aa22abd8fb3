/**
 * @generated SignedSource<<e2d1cd96eddf276c4bb9deca02bcedc5>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type LicenceLimitKind = "API_TOKENS" | "COMPANIES" | "DOMAINS" | "MONITORED_ASSETS" | "SEARCH_TERMS" | "SUPPLIERS" | "USERS" | "VIPS" | "VULNERABILITY_SCAN_SCOPES" | "WEB_APPLICATION_SCANS";
export type LicenceTier = "ENTERPRISE" | "FREE" | "PARTNER" | "PRO" | "TRIAL";
import type { FragmentRefs } from "relay-runtime";
export type StaffActions_company$data = {
  readonly id: string;
  readonly isMaster: boolean;
  readonly licence: {
    readonly blocks: number;
    readonly limits: ReadonlyArray<{
      readonly kind: LicenceLimitKind;
      readonly override: number | null | undefined;
    }>;
    readonly tier: LicenceTier;
  };
  readonly name: string;
  readonly " $fragmentSpreads": FragmentRefs<"CompanyDrawer_company">;
  readonly " $fragmentType": "StaffActions_company";
};
export type StaffActions_company$key = {
  readonly " $data"?: StaffActions_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"StaffActions_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "StaffActions_company",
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
              "name": "override",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "CompanyDrawer_company"
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "8ff6d317fa7dcc73951040b97434828b";

export default node;
