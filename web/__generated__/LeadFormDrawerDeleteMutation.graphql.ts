/**
 * @generated SignedSource<<8b5f80a1ad6f0c91b4113bff71345750>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type LeadFormDrawerDeleteMutation$variables = {
  id: string;
};
export type LeadFormDrawerDeleteMutation$data = {
  readonly leadFormDelete: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type LeadFormDrawerDeleteMutation = {
  response: LeadFormDrawerDeleteMutation$data;
  variables: LeadFormDrawerDeleteMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "id"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "fields": [
          {
            "kind": "Variable",
            "name": "id",
            "variableName": "id"
          }
        ],
        "kind": "ObjectValue",
        "name": "input"
      }
    ],
    "concreteType": "LeadFormDeletePayload",
    "kind": "LinkedField",
    "name": "leadFormDelete",
    "plural": false,
    "selections": [
      {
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
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "LeadFormDrawerDeleteMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "LeadFormDrawerDeleteMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "4e5d43844b958582c06bce590ba025e3",
    "id": null,
    "metadata": {},
    "name": "LeadFormDrawerDeleteMutation",
    "operationKind": "mutation",
    "text": "mutation LeadFormDrawerDeleteMutation(\n  $id: ID!\n) {\n  leadFormDelete(input: {id: $id}) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "9338c1c31679617ffd90d6d389de80ba";

export default node;
