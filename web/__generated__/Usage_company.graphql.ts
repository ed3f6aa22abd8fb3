/**
 * @generated SignedSource<<792d8c164f599199f98f160704b25376>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type LicenceLimitKind = "API_TOKENS" | "COMPANIES" | "DOMAINS" | "MONITORED_ASSETS" | "SEARCH_TERMS" | "SUPPLIERS" | "USERS" | "VIPS" | "VULNERABILITY_SCAN_SCOPES" | "WEB_APPLICATION_SCANS";
import type { FragmentRefs } from "relay-runtime";
export type Usage_company$data = {
  readonly isMaster: boolean;
  readonly licence: {
    readonly limits: ReadonlyArray<{
      readonly kind: LicenceLimitKind;
      readonly maximum: number | null | undefined;
      readonly used: number | null | undefined;
    }>;
  };
  readonly " $fragmentType": "Usage_company";
};
export type Usage_company$key = {
  readonly " $data"?: Usage_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"Usage_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Usage_company",
  "selections": [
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

(node as any).hash = "25538203ff985cd15d4c66787366eaa6";

export default node;
