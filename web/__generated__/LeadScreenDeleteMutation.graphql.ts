/**
 * @generated SignedSource<<e88dea04b5d88b05fd59c09702d71d7a>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type LeadScreenDeleteMutation$variables = {
  id: string;
};
export type LeadScreenDeleteMutation$data = {
  readonly leadDelete: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type LeadScreenDeleteMutation = {
  response: LeadScreenDeleteMutation$data;
  variables: LeadScreenDeleteMutation$variables;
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
    "concreteType": "LeadDeletePayload",
    "kind": "LinkedField",
    "name": "leadDelete",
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
    "name": "LeadScreenDeleteMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "LeadScreenDeleteMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "da574bfa09887e21ddf6a9215152deb4",
    "id": null,
    "metadata": {},
    "name": "LeadScreenDeleteMutation",
    "operationKind": "mutation",
    "text": "mutation LeadScreenDeleteMutation(\n  $id: ID!\n) {\n  leadDelete(input: {id: $id}) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "aad8c8df41216ce3be41a35a135548be";

export default node;
