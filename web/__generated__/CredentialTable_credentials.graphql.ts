/**
 * @generated SignedSource<<8c5d42fd1b094091162b8d3aec77a2a4>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type CredentialScope = "ASSETS_READ" | "ASSETS_WRITE" | "AUDIT_READ" | "COMPANIES_READ" | "COMPANIES_WRITE" | "PEOPLE_READ" | "PEOPLE_WRITE" | "READ" | "REPORTS_READ" | "REPORTS_WRITE" | "RISKS_READ" | "RISKS_WRITE" | "SUPPLIERS_READ" | "SUPPLIERS_WRITE" | "TAKEDOWNS_READ" | "TAKEDOWNS_WRITE" | "USERS_READ" | "USERS_WRITE" | "WRITE";
import type { FragmentRefs } from "relay-runtime";
export type CredentialTable_credentials$data = ReadonlyArray<{
  readonly clientId?: string;
  readonly createdAt: string;
  readonly creatorName: string | null | undefined;
  readonly expiresAt: string;
  readonly hint: string;
  readonly id: string;
  readonly isExpired: boolean;
  readonly lastUsedAt: string | null | undefined;
  readonly name: string;
  readonly organisation: {
    readonly name: string;
  } | null | undefined;
  readonly scopes: ReadonlyArray<CredentialScope>;
  readonly uuid: string;
  readonly " $fragmentType": "CredentialTable_credentials";
}>;
export type CredentialTable_credentials$key = ReadonlyArray<{
  readonly " $data"?: CredentialTable_credentials$data;
  readonly " $fragmentSpreads": FragmentRefs<"CredentialTable_credentials">;
}>;

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "CredentialTable_credentials",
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
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "hint",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "scopes",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "creatorName",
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
      "name": "expiresAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "lastUsedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "createdAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Organisation",
      "kind": "LinkedField",
      "name": "organisation",
      "plural": false,
      "selections": [
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "kind": "InlineFragment",
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "clientId",
          "storageKey": null
        }
      ],
      "type": "OAuthClient",
      "abstractKey": null
    }
  ],
  "type": "Credential",
  "abstractKey": "__isCredential"
};
})();

(node as any).hash = "4b363804fa44b8e7b8a8ef6cd142bb2f";

export default node;
