/**
 * @generated SignedSource<<5e5a61af6a9d730e8ce879b293692915>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
export type IntelligenceUpdateInput = {
  assetId?: string | null | undefined;
  assetValue?: string | null | undefined;
  data?: string | null | undefined;
  description?: string | null | undefined;
  externalLinks?: ReadonlyArray<string> | null | undefined;
  id: string;
  name?: string | null | undefined;
  researcherComment?: string | null | undefined;
  severity?: Severity | null | undefined;
  solution?: string | null | undefined;
  source?: string | null | undefined;
  status?: RiskStatus | null | undefined;
  tagIds?: ReadonlyArray<string> | null | undefined;
  typeId?: string | null | undefined;
};
export type useSaveRiskUpdateIntelligenceMutation$variables = {
  input: IntelligenceUpdateInput;
};
export type useSaveRiskUpdateIntelligenceMutation$data = {
  readonly intelligenceUpdate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type useSaveRiskUpdateIntelligenceMutation = {
  response: useSaveRiskUpdateIntelligenceMutation$data;
  variables: useSaveRiskUpdateIntelligenceMutation$variables;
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
    "name": "intelligenceUpdate",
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
    "name": "useSaveRiskUpdateIntelligenceMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useSaveRiskUpdateIntelligenceMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "93de383671a9221f231571ab80ebd66a",
    "id": null,
    "metadata": {},
    "name": "useSaveRiskUpdateIntelligenceMutation",
    "operationKind": "mutation",
    "text": "mutation useSaveRiskUpdateIntelligenceMutation(\n  $input: IntelligenceUpdateInput!\n) {\n  intelligenceUpdate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "424e8510e0bb5450aff86242d9e8ad15";

export default node;
