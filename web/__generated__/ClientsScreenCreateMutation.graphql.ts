/**
 * @generated SignedSource<<a08b558b0aacec88509f13783ae96369>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type CredentialScope = "ASSETS_READ" | "ASSETS_WRITE" | "AUDIT_READ" | "COMPANIES_READ" | "COMPANIES_WRITE" | "PEOPLE_READ" | "PEOPLE_WRITE" | "READ" | "REPORTS_READ" | "REPORTS_WRITE" | "RISKS_READ" | "RISKS_WRITE" | "SUPPLIERS_READ" | "SUPPLIERS_WRITE" | "TAKEDOWNS_READ" | "TAKEDOWNS_WRITE" | "USERS_READ" | "USERS_WRITE" | "WRITE";
export type CredentialCreateInput = {
  companyId?: string | null | undefined;
  expiresAt?: string | null | undefined;
  name: string;
  organisationId?: string | null | undefined;
  scopes?: ReadonlyArray<CredentialScope> | null | undefined;
};
export type ClientsScreenCreateMutation$variables = {
  input: CredentialCreateInput;
};
export type ClientsScreenCreateMutation$data = {
  readonly oauthClientCreate: {
    readonly clientSecret: string | null | undefined;
    readonly oauthClient: {
      readonly clientId: string;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type ClientsScreenCreateMutation = {
  response: ClientsScreenCreateMutation$data;
  variables: ClientsScreenCreateMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "clientSecret",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "clientId",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "field",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "ClientsScreenCreateMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "OAuthClientCreatePayload",
        "kind": "LinkedField",
        "name": "oauthClientCreate",
        "plural": false,
        "selections": [
          (v2/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "OAuthClient",
            "kind": "LinkedField",
            "name": "oauthClient",
            "plural": false,
            "selections": [
              (v3/*:: as any*/)
            ],
            "storageKey": null
          },
          (v4/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ClientsScreenCreateMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "OAuthClientCreatePayload",
        "kind": "LinkedField",
        "name": "oauthClientCreate",
        "plural": false,
        "selections": [
          (v2/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "OAuthClient",
            "kind": "LinkedField",
            "name": "oauthClient",
            "plural": false,
            "selections": [
              (v3/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v4/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "eafc93faaee681ef75b777dca895329a",
    "id": null,
    "metadata": {},
    "name": "ClientsScreenCreateMutation",
    "operationKind": "mutation",
    "text": "mutation ClientsScreenCreateMutation(\n  $input: CredentialCreateInput!\n) {\n  oauthClientCreate(input: $input) {\n    clientSecret\n    oauthClient {\n      clientId\n      id\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "9637d249401f14e57967fa1bc1c35455";

export default node;
