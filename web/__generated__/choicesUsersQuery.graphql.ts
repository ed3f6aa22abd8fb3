/**
 * @generated SignedSource<<99a6c84ed335e1d1233e86e7f7c10971>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type choicesUsersQuery$variables = {
  uuid: string;
};
export type choicesUsersQuery$data = {
  readonly users: {
    readonly nodes: ReadonlyArray<{
      readonly email: string | null | undefined;
      readonly id: string;
      readonly name: string;
      readonly uuid: string;
    }>;
  } | null | undefined;
};
export type choicesUsersQuery = {
  response: choicesUsersQuery$data;
  variables: choicesUsersQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "uuid"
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
            "name": "companyUuid",
            "variableName": "uuid"
          }
        ],
        "kind": "ObjectValue",
        "name": "filter"
      },
      {
        "kind": "Literal",
        "name": "first",
        "value": 999
      }
    ],
    "concreteType": "UserConnection",
    "kind": "LinkedField",
    "name": "users",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "User",
        "kind": "LinkedField",
        "name": "nodes",
        "plural": true,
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
            "name": "email",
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
    "name": "choicesUsersQuery",
    "selections": (v1/*:: as any*/),
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "choicesUsersQuery",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "850b19282ee1ed005762ed9fa6a9a094",
    "id": null,
    "metadata": {},
    "name": "choicesUsersQuery",
    "operationKind": "query",
    "text": "query choicesUsersQuery(\n  $uuid: UUID!\n) {\n  users(filter: {companyUuid: $uuid}, first: 999) {\n    nodes {\n      id\n      uuid\n      name\n      email\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "33a22816d3eeeda924a59f1603ff83f3";

export default node;
