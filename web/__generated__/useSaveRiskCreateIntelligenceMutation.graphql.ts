/**
 * @generated SignedSource<<39bfcff0fe8e0ee7555bafeb622d5ff1>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
export type IntelligenceCreateInput = {
  assetId?: string | null | undefined;
  assetValue?: string | null | undefined;
  companyId?: string | null | undefined;
  data?: string | null | undefined;
  description?: string | null | undefined;
  externalLinks?: ReadonlyArray<string> | null | undefined;
  name?: string | null | undefined;
  personUuid?: string | null | undefined;
  researcherComment?: string | null | undefined;
  severity: Severity;
  solution?: string | null | undefined;
  source?: string | null | undefined;
  status: RiskStatus;
  tagIds?: ReadonlyArray<string> | null | undefined;
  typeId: string;
};
export type useSaveRiskCreateIntelligenceMutation$variables = {
  input: IntelligenceCreateInput;
};
export type useSaveRiskCreateIntelligenceMutation$data = {
  readonly intelligenceCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type useSaveRiskCreateIntelligenceMutation = {
  response: useSaveRiskCreateIntelligenceMutation$data;
  variables: useSaveRiskCreateIntelligenceMutation$variables;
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
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "RiskPayload",
    "kind": "LinkedField",
    "name": "intelligenceCreate",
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
    "name": "useSaveRiskCreateIntelligenceMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useSaveRiskCreateIntelligenceMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "a3071c16b3ed2eb113d73d8dfe9565df",
    "id": null,
    "metadata": {},
    "name": "useSaveRiskCreateIntelligenceMutation",
    "operationKind": "mutation",
    "text": "mutation useSaveRiskCreateIntelligenceMutation(\n  $input: IntelligenceCreateInput!\n) {\n  intelligenceCreate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "4e0e6efa1f15564e84275bf0b5b2d5a7";

export default node;
